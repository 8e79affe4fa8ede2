-- Loaded beside a submission, and always imported qualified, so that no name can clash.
-- It passes on the Prelude, of which the submission may have hidden any part.
module FpPuzzles (module Prelude, Json (..), node, answer) where

import Control.Exception (SomeException, displayException, evaluate, try)
import Data.List (foldl', intercalate)
import Prelude

-- Stands in for Show, whose output depends on how a type was declared.
class Json a where
  json :: a -> String

instance Json Int where
  json = show

instance Json a => Json [a] where
  json = array . map json

instance (Json a, Json b) => Json (a, b) where
  json (a, b) = node "," [json a, json b]

array :: [String] -> String
array items = "[" ++ intercalate "," items ++ "]"

-- A constructor and its fields.
node :: String -> [String] -> String
node name fields = "{" ++ show name ++ ":" ++ array fields ++ "}"

-- Print a value, or what it throws, after a marker and cut at a length. All of the text is
-- evaluated first, so whatever the submission prints comes before the marker.
answer :: Json a => String -> Int -> a -> IO ()
answer marker limit value = attempt "value " (json value)
  where
    attempt :: String -> String -> IO ()
    attempt kind text = do
      let cut = take limit text
      outcome <- try (evaluate (foldl' (flip seq) () cut))
      case outcome of
        Right () -> putStr (marker ++ kind ++ cut)
        Left problem -> attempt "throw " (displayException (problem :: SomeException))
