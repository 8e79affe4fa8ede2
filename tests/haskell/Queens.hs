-- The twin of fp_puzzles.queens: the post's functions, and the same problem as a search in Logic.
module Queens where

import Control.Monad (foldM)
import Data.Foldable (asum)
import Data.List (permutations, tails)
import Sudoku (Logic)

doesConflict :: (Int, Int) -> (Int, Int) -> Bool
doesConflict (x1, y1) (x2, y2) = or [x1 == x2, y1 == y2, abs (x1 - x2) == abs (y1 - y2)]

doConflict :: [(Int, Int)] -> (Int, Int) -> Bool
doConflict others candidate = any (doesConflict candidate) others

isGood :: [(Int, Int)] -> Bool
isGood placement = not (or [doConflict later queen | queen : later <- tails placement])

generatePlacements :: Int -> [[(Int, Int)]]
generatePlacements n = [zip [1 ..] ys | ys <- permutations [1 .. n]]

queens :: Int -> Logic [(Int, Int)]
queens n = foldM place [] [1 .. n]
  where
    place placed x =
      asum [pure (placed ++ [(x, y)]) | y <- [1 .. n], not (doConflict placed (x, y))]
