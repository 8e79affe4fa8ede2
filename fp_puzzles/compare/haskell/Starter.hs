{-# LANGUAGE RankNTypes #-}

-- A 4x4 Sudoku solver, in 18 parts. Go from top to bottom, and replace each
-- `undefined`. No part needs one that is below it.
--
-- Load this file with `ghci Sudoku.hs`, and type `:reload` after each change.
-- An example is a line to type there, marked >>>, and then what it should print.
--
-- To check one part, or to see which is next:
--
--     fp-puzzles compare Sudoku.hs --only 'Functor Four'
--     fp-puzzles compare Sudoku.hs
module Sudoku where

------------------------------------------------------------------------------
-- The types. Keep them as they are.
------------------------------------------------------------------------------

data Digit = D1 | D2 | D3 | D4
  deriving (Eq, Ord, Show)

-- A cell of a puzzle: a blank, or a given digit.
data Cell = Unknown | Known Digit
  deriving (Eq, Ord, Show)

-- `Four a b c d` is a square:   a b
--                               c d
data Four a = Four a a a a
  deriving (Eq, Ord, Show)

-- A board is a square of four squares. It is not four rows.
data Board a = Board (Four (Four a))
  deriving (Eq, Ord, Show)

-- A cell during the search. A blank has a number, so that a rule can name it.
data Hole = Concrete Digit | Variable Int
  deriving (Eq, Ord, Show)

-- The rule that two cells must end up with different digits.
data Constraint = NotEqual Hole Hole
  deriving (Eq, Ord, Show)

-- A step that reads a state, and gives a value and the next state.
data State s a = State (s -> (a, s))

-- A search with any number of answers. You give it two things: how to join one
-- answer to the rest, and what to end with when no answer is left.
data Logic a = Logic (forall r. (a -> r -> r) -> r -> r)

------------------------------------------------------------------------------
-- Aids. They work already, they earn no marks, and your parts may use them.
------------------------------------------------------------------------------

-- A puzzle with one solution.
--
-- >>> putStr (prettyBoard cellChar samplePuzzle)
-- /--\/--\
-- |1.||.4|
-- |43||.1|
-- \--/\--/
-- /--\/--\
-- |.1||43|
-- |3.||1.|
-- \--/\--/
samplePuzzle :: Board Cell
samplePuzzle = Board (Four
  (Four (Known D1) Unknown (Known D4) (Known D3))
  (Four Unknown (Known D4) Unknown (Known D1))
  (Four Unknown (Known D1) (Known D3) Unknown)
  (Four (Known D4) (Known D3) (Known D1) Unknown))

-- The same puzzle, with a variable in each blank. Variable 0 is drawn as `a`.
--
-- >>> putStr (prettyBoard holeChar sampleHoles)
-- /--\/--\
-- |1a||b4|
-- |43||c1|
-- \--/\--/
-- /--\/--\
-- |d1||43|
-- |3e||1f|
-- \--/\--/
sampleHoles :: Board Hole
sampleHoles = Board (Four
  (Four (Concrete D1) (Variable 0) (Concrete D4) (Concrete D3))
  (Four (Variable 1) (Concrete D4) (Variable 2) (Concrete D1))
  (Four (Variable 3) (Concrete D1) (Concrete D3) (Variable 4))
  (Four (Concrete D4) (Concrete D3) (Concrete D1) (Variable 5)))

-- A board on which no two cells are alike.
sampleNumbers :: Board Int
sampleNumbers =
  Board (Four (Four 1 2 3 4) (Four 5 6 7 8) (Four 9 10 11 12) (Four 13 14 15 16))

-- Draw a board, given a character for each cell.
prettyBoard :: (a -> Char) -> Board a -> String
prettyBoard draw (Board (Four topLeft topRight bottomLeft bottomRight)) =
  prettyFour draw topLeft topRight ++ prettyFour draw bottomLeft bottomRight

-- Draw two squares side by side.
prettyFour :: (a -> Char) -> Four a -> Four a -> String
prettyFour draw left right =
  unlines ["/--\\/--\\", top left ++ top right, bottom left ++ bottom right, "\\--/\\--/"]
  where
    top (Four x y _ _) = walled x y
    bottom (Four _ _ x y) = walled x y
    walled x y = ['|', draw x, draw y, '|']

digitChar :: Digit -> Char
digitChar D1 = '1'
digitChar D2 = '2'
digitChar D3 = '3'
digitChar D4 = '4'

cellChar :: Cell -> Char
cellChar Unknown = '.'
cellChar (Known given) = digitChar given

holeChar :: Hole -> Char
holeChar (Concrete given) = digitChar given
holeChar (Variable number) = ['a' .. 'z'] !! (number `mod` 26)

-- GHCi cannot print a State. Run it from a first state, to see its value and
-- the next state.
--
-- >>> runState sampleStep 3
-- ("saw 3",6)
runState :: State s a -> s -> (a, s)
runState (State step) start = step start

-- A step that says which state it saw, and doubles it.
sampleStep :: State Int String
sampleStep = State (\seen -> ("saw " ++ show seen, seen * 2))

-- GHCi cannot print a Logic either. Ask for its answers as a list.
--
-- >>> answersOf sampleSearch
-- [1,2]
answersOf :: Logic a -> [a]
answersOf (Logic search) = search (:) []

-- A search with two answers.
sampleSearch :: Logic Int
sampleSearch = Logic (\joinTo end -> joinTo 1 (joinTo 2 end))

------------------------------------------------------------------------------
-- Squares and boards
------------------------------------------------------------------------------

-- Part 1: Functor Four
-- Change each cell of a square, and leave it in its place.
--
-- >>> fmap (* 10) (Four 1 2 3 4)
-- Four 10 20 30 40
instance Functor Four where
  fmap = undefined

-- Part 2: Foldable Four
-- Combine a square's cells into one value, in the order in which they are
-- written. With `foldr` you get `sum`, `length` and `elem` for nothing.
--
-- >>> foldr (:) [] (Four 1 2 3 4)
-- [1,2,3,4]
-- >>> sum (Four 1 2 3 4)
-- 10
instance Foldable Four where
  foldr = undefined

-- Part 3: Traversable Four
-- Run an action on each cell, in the same order, and make a square of the results.
--
-- >>> traverse (\n -> (show n, n * 10)) (Four 1 2 3 4)
-- ("1234",Four 10 20 30 40)
-- >>> traverse (\n -> if n < 4 then Just n else Nothing) (Four 1 2 3 4)
-- Nothing
instance Traversable Four where
  traverse = undefined

-- Part 4: Functor Board
-- Change each of a board's 16 cells, and leave it in its place.
--
-- >>> fmap (+ 1) sampleNumbers
-- Board (Four (Four 2 3 4 5) (Four 6 7 8 9) (Four 10 11 12 13) (Four 14 15 16 17))
instance Functor Board where
  fmap = undefined

-- Part 5: Foldable Board
-- Combine a board's cells into one value. Go square by square, or row by row.
--
-- >>> sum sampleNumbers
-- 136
-- >>> take 2 (foldr (:) [] sampleNumbers)
-- [1,2]
instance Foldable Board where
  foldr = undefined

-- Part 6: Traversable Board
-- Run an action on each cell, in the order of your fold, and make a board of
-- the results.
--
-- >>> traverse (\n -> Just (n + 1)) sampleNumbers
-- Just (Board (Four (Four 2 3 4 5) (Four 6 7 8 9) (Four 10 11 12 13) (Four 14 15 16 17)))
-- >>> traverse (\n -> if n < 16 then Just n else Nothing) sampleNumbers
-- Nothing
instance Traversable Board where
  traverse = undefined

------------------------------------------------------------------------------
-- Guesses and rules
------------------------------------------------------------------------------

-- Part 7: substitute
-- Write a guess on the board: a digit takes the place of one variable, wherever
-- that variable is.
--
-- >>> putStr (prettyBoard holeChar (substitute 0 D2 sampleHoles))
-- /--\/--\
-- |12||b4|
-- |43||c1|
-- \--/\--/
-- /--\/--\
-- |d1||43|
-- |3e||1f|
-- \--/\--/
substitute :: Int -> Digit -> Board Hole -> Board Hole
substitute = undefined

-- Part 8: instantiate
-- Write the same guess in a constraint. The variable may be on either side, on
-- both, or on neither.
--
-- >>> instantiate 0 D2 (NotEqual (Variable 0) (Variable 0))
-- NotEqual (Concrete D2) (Concrete D2)
-- >>> instantiate 0 D2 (NotEqual (Variable 1) (Variable 1))
-- NotEqual (Variable 1) (Variable 1)
instantiate :: Int -> Digit -> Constraint -> Constraint
instantiate = undefined

-- Part 9: generateConstraints
-- State the rules of Sudoku: a constraint for each two cells that share a row, a
-- column or a square. Any order will do, and either way round. In sampleHoles,
-- variable 0 shares a row with variable 1, and shares nothing with variable 2.
--
-- >>> eitherWay x y = [NotEqual (Variable x) (Variable y), NotEqual (Variable y) (Variable x)]
-- >>> any (`elem` eitherWay 0 1) (generateConstraints sampleHoles)
-- True
-- >>> any (`elem` eitherWay 0 2) (generateConstraints sampleHoles)
-- False
generateConstraints :: Board Hole -> [Constraint]
generateConstraints = undefined

------------------------------------------------------------------------------
-- Numbering the blanks
------------------------------------------------------------------------------

-- Part 10: Functor State
-- Change the value that a step gives. What it does to the state stays the same.
--
-- >>> runState (fmap length sampleStep) 3
-- (5,6)
instance Functor (State s) where
  fmap = undefined

-- Part 11: Applicative State
-- `pure` gives a value and leaves the state alone. `<*>` runs the left step and
-- then the right one, and applies the left value to the right value.
--
-- >>> runState (pure 'x') 3
-- ('x',3)
-- >>> runState (fmap (,) sampleStep <*> sampleStep) 3
-- (("saw 3","saw 6"),12)
instance Applicative (State s) where
  pure = undefined
  (<*>) = undefined

-- Part 12: Monad State
-- Run a step, and let its value decide which step runs after it.
--
-- >>> runState (sampleStep >>= \said -> if said == "saw 3" then sampleStep else pure "no") 3
-- ("saw 6",12)
instance Monad (State s) where
  (>>=) = undefined

-- Part 13: cellToHole
-- A known cell keeps its digit, and an unknown one gets a variable of its own.
-- The state is there to keep two blanks from getting the same number.
--
-- >>> fst (runState (cellToHole (Known D3)) 0)
-- Concrete D3
-- >>> fst (runState (fmap (==) (cellToHole Unknown) <*> cellToHole Unknown) 0)
-- False
cellToHole :: Cell -> State Int Hole
cellToHole = undefined

------------------------------------------------------------------------------
-- Searching
------------------------------------------------------------------------------

-- Part 14: Functor Logic
-- Change each answer of a search.
--
-- >>> answersOf (fmap (* 10) sampleSearch)
-- [10,20]
instance Functor Logic where
  fmap = undefined

-- Part 15: Applicative Logic
-- `pure` is a search with one answer. `<*>` takes each function on the left in
-- turn, and applies it to every answer on the right.
--
-- >>> answersOf (pure 'x')
-- "x"
-- >>> answersOf (fmap (,) sampleSearch <*> sampleSearch)
-- [(1,1),(1,2),(2,1),(2,2)]
instance Applicative Logic where
  pure = undefined
  (<*>) = undefined

-- Part 16: Monad Logic
-- Start a new search from each answer in turn, and give all that those find.
-- This is how a solver goes back and tries another guess.
--
-- >>> answersOf (sampleSearch >>= \n -> fmap (+ 10 * n) sampleSearch)
-- [11,12,21,22]
instance Monad Logic where
  (>>=) = undefined

-- Part 17: solver
-- Find every way to give the board's variables digits that break none of the
-- constraints. Give up on a guess as soon as it breaks one. The variables may
-- have any numbers. sampleSearch shows how to make a search of several answers.
--
-- >>> rules = generateConstraints sampleHoles
-- >>> length (answersOf (solver rules sampleHoles))
-- 1
-- >>> answersOf (solver (NotEqual (Variable 0) (Concrete D2) : rules) sampleHoles)
-- []
solver :: [Constraint] -> Board Hole -> Logic (Board Digit)
solver = undefined

-- Part 18: sudoku
-- Put the parts together, to find every solution of a puzzle. One whose given
-- digits clash has none, even if it has no blanks.
--
-- >>> putStr (concatMap (prettyBoard digitChar) (answersOf (sudoku samplePuzzle)))
-- /--\/--\
-- |12||34|
-- |43||21|
-- \--/\--/
-- /--\/--\
-- |21||43|
-- |34||12|
-- \--/\--/
-- >>> answersOf (sudoku (fmap (const (Known D1)) samplePuzzle))
-- []
sudoku :: Board Cell -> Logic (Board Digit)
sudoku = undefined
