{-# LANGUAGE NoOverloadedLists, NoOverloadedStrings, NoRebindableSyntax, NoStrict #-}
{-# LANGUAGE ImplicitPrelude, Trustworthy #-}

-- Loaded beside a submission, and always imported qualified, so that no name can clash.
-- It passes on the Prelude, of which the submission may have hidden any part.
module FpPuzzles (module Prelude, Json (..), node, foreignValue, answer, work) where

import Control.Concurrent (forkIOWithUnmask, killThread, myThreadId, threadDelay, throwTo, yield)
import Control.Exception (NonTermination (..), SomeException, bracket, bracket_)
import Control.Exception (AllocationLimitExceeded (..), displayException, evaluate, try)
import Control.Monad (forever, replicateM_, when)
import qualified Data.List as List
import GHC.Conc (BlockReason (..), ThreadStatus (..), threadStatus)
import Prelude
import System.CPUTime (getCPUTime)
import System.IO (BufferMode (..), hFlush, hSetBuffering, stdout)
import System.IO.Unsafe (unsafePerformIO)
import System.Mem (disableAllocationLimit, enableAllocationLimit)
import System.Mem (getAllocationCounter, setAllocationCounter)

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

-- A value that needs itself, as in `let (a, s) = g s`, leaves its thread waiting for itself.
-- A compiled program would say <<loop>>. GHCi would wait for ever, so another thread looks out.
watchingForLoops :: IO a -> IO a
watchingForLoops action = do
  worker <- myThreadId
  let watch = forever $ do
        threadDelay 20000
        status <- threadStatus worker
        when (status == ThreadBlocked BlockedOnBlackHole) (throwTo worker NonTermination)
  watch `beside` action

-- Run a watcher for as long as an action runs. It is unmasked, or it might never be stopped.
beside :: IO () -> IO a -> IO a
beside watcher action =
  bracket (forkIOWithUnmask (\unmask -> unmask watcher)) killThread (const action)

-- Throw if an action allocates more than so many bytes; 0 is no limit. A loop may allocate nothing,
-- so also throw once it has had half a second of the processor, in five turns or more: one long
-- garbage collection is one turn.
allocatingAtMost :: Int -> IO a -> IO a
allocatingAtMost 0 action = action
allocatingAtMost bytes action = do
  worker <- myThreadId
  start <- getCPUTime
  let countTurns = forever $ do
        replicateM_ 5 yield
        now <- getCPUTime
        when (now - start > halfASecond) (throwTo worker AllocationLimitExceeded)
      halfASecond = 5 * 10 ^ (11 :: Int)
  setAllocationCounter (fromIntegral bytes)
  countTurns `beside` bracket_ enableAllocationLimit disableAllocationLimit action

-- Print a value, or what it throws, between markers and cut at a length. All of the text is
-- evaluated first, so whatever the submission prints comes before them.
answer :: Json a => String -> Int -> Int -> a -> IO ()
answer marker limit bytes value = attempt "value " (json value)
  where
    attempt :: String -> String -> IO ()
    attempt kind text = do
      let cut = take limit text
      outcome <- try (watchingForLoops (allocatingAtMost bytes (force cut)))
      case outcome of
        Right () -> putAtOnce (marker ++ kind ++ cut ++ marker)
        Left problem -> attempt "throw " (displayException (problem :: SomeException))
