{-# LANGUAGE NoOverloadedLists, NoOverloadedStrings, NoRebindableSyntax, NoStrict #-}
{-# LANGUAGE ImplicitPrelude, Trustworthy #-}

-- Loaded beside a submission, and always imported qualified, so that no name can clash.
-- It passes on the Prelude, of which the submission may have hidden any part.
module FpPuzzles (module Prelude, Json (..), node, foreignValue, answer, work) where

import Control.Exception (SomeException, displayException, evaluate, try)
import qualified Data.List as List
import Prelude
import System.IO (BufferMode (..), hFlush, hSetBuffering, stdout)
import System.IO.Unsafe (unsafePerformIO)
import System.Mem (getAllocationCounter)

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
array items = "[" ++ List.intercalate "," items ++ "]"

-- A constructor and its fields.
node :: String -> [String] -> String
node name fields = "{\"" ++ name ++ "\":" ++ array fields ++ "}"

foreignValue :: String -> String
foreignValue name =
  errorWithoutStackTrace ("a " ++ name ++ " with a constructor that the assignment does not have")

force :: String -> IO ()
force = evaluate . List.foldl' (flip seq) ()

-- The bytes that it takes to compute a value: a measure of effort that no busy machine disturbs.
work :: Json a => a -> Int
work value = unsafePerformIO $ do
  before <- getAllocationCounter
  force (json value)
  after <- getAllocationCounter
  return (fromIntegral (before - after))

-- GHCi would make a system call for each character.
putAtOnce :: String -> IO ()
putAtOnce text = do
  hSetBuffering stdout (BlockBuffering Nothing)
  putStr text
  hFlush stdout
  hSetBuffering stdout NoBuffering

-- Print a value, or what it throws, between markers and cut at a length. All of the text is
-- evaluated first, so whatever the submission prints comes before them.
answer :: Json a => String -> Int -> a -> IO ()
answer marker limit value = attempt "value " (json value)
  where
    attempt :: String -> String -> IO ()
    attempt kind text = do
      let cut = take limit text
      outcome <- try (force cut)
      case outcome of
        Right () -> putAtOnce (marker ++ kind ++ cut ++ marker)
        Left problem -> attempt "throw " (displayException (problem :: SomeException))
