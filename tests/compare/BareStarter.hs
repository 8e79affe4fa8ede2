{-# LANGUAGE RankNTypes #-}

-- A 4x4 Sudoku solver. Replace each `undefined`, and see how far you are with
--
--     fp-puzzles compare Sudoku.hs
module Sudoku where

-- A search, given as the right fold over its answers.
data Logic a = Logic (forall r. (a -> r -> r) -> r -> r)

-- A computation that reads a state, and gives a value and the next state.
data State s a = State (s -> (a, s))

data Digit = D1 | D2 | D3 | D4
  deriving (Eq, Ord, Show)

data Cell = Unknown | Known Digit
  deriving (Eq, Ord, Show)

-- `Four a b c d` is a square:   a b
--                               c d
data Four a = Four a a a a
  deriving (Eq, Ord, Show)

-- A board is a square of four squares. It is not four rows.
data Board a = Board (Four (Four a))
  deriving (Eq, Ord, Show)

data Hole = Concrete Digit | Variable Int
  deriving (Eq, Ord, Show)

data Constraint = NotEqual Hole Hole
  deriving (Eq, Ord, Show)

instance Functor Four where
  fmap = undefined

instance Foldable Four where
  foldr = undefined

instance Traversable Four where
  traverse = undefined

instance Functor Board where
  fmap = undefined

instance Foldable Board where
  foldr = undefined

instance Traversable Board where
  traverse = undefined

instance Functor Logic where
  fmap = undefined

instance Applicative Logic where
  pure = undefined
  (<*>) = undefined

instance Monad Logic where
  (>>=) = undefined

instance Functor (State s) where
  fmap = undefined

instance Applicative (State s) where
  pure = undefined
  (<*>) = undefined

instance Monad (State s) where
  (>>=) = undefined

-- A constraint for each two cells that share a row, a column or a square.
generateConstraints :: Board Hole -> [Constraint]
generateConstraints = undefined

-- A known cell keeps its digit, and an unknown one gets a variable of its own.
cellToHole :: Cell -> State Int Hole
cellToHole = undefined

-- Put a digit in place of one variable, all over a board.
substitute :: Int -> Digit -> Board Hole -> Board Hole
substitute = undefined

-- The same, in a constraint.
instantiate :: Int -> Digit -> Constraint -> Constraint
instantiate = undefined

-- Every way to give the board's variables digits that break none of the constraints.
solver :: [Constraint] -> Board Hole -> Logic (Board Digit)
solver = undefined

-- Every solution of a puzzle.
sudoku :: Board Cell -> Logic (Board Digit)
sudoku = undefined
