{-# LANGUAGE RankNTypes #-}
-- A correct solution with 56 constraints. The tests plant their bugs in it.
module Sudoku where

import Control.Monad (ap, liftM)

data Logic a = Logic (forall r. (a -> r -> r) -> r -> r)
data State s a = State (s -> (a, s))
data Digit = D1 | D2 | D3 | D4 deriving (Eq, Ord, Show)
data Cell = Unknown | Known Digit deriving (Eq, Ord, Show)
data Four a = Four a a a a deriving (Eq, Ord, Show)
data Board a = Board (Four (Four a)) deriving (Eq, Ord, Show)
data Hole = Concrete Digit | Variable Int deriving (Eq, Ord, Show)
data Constraint = NotEqual Hole Hole deriving (Eq, Ord, Show)

instance Functor Logic where fmap = liftM
instance Applicative Logic where
  pure a = choose [a]
  (<*>) = ap
instance Monad Logic where m >>= f = choose (concatMap (answers . f) (answers m))

instance Functor (State s) where fmap = liftM
instance Applicative (State s) where
  pure a = State (\s -> (a, s))
  (<*>) = ap
instance Monad (State s) where
  State m >>= f = State (\s -> let { (a, t) = m s; State n = f a } in n t)

instance Functor Four where fmap f (Four a b c d) = Four (f a) (f b) (f c) (f d)
instance Foldable Four where foldMap f (Four a b c d) = foldMap f [a, b, c, d]
instance Traversable Four where traverse f (Four a b c d) = Four <$> f a <*> f b <*> f c <*> f d

instance Functor Board where fmap f (Board b) = Board (fmap (fmap f) b)
instance Foldable Board where foldMap f (Board b) = foldMap (foldMap f) b
instance Traversable Board where traverse f (Board b) = Board <$> traverse (traverse f) b

choose :: [a] -> Logic a
choose items = Logic (\cons nil -> foldr cons nil items)

answers :: Logic a -> [a]
answers (Logic run) = run (:) []

generateConstraints :: Board Hole -> [Constraint]
generateConstraints board = [NotEqual x y | (i, x) <- cells, (j, y) <- cells, i < j, peers i j]
  where
    cells = zip [0 :: Int ..] (foldr (:) [] board)
    peers i j = or [group i == group j | group <- [row, column, square]]
    row i = 2 * (i `div` 8) + i `mod` 4 `div` 2
    column i = 2 * (square i `mod` 2) + i `mod` 2
    square i = i `div` 4

cellToHole :: Cell -> State Int Hole
cellToHole Unknown = State (\n -> (Variable n, n + 1))
cellToHole (Known d) = pure (Concrete d)

set :: Int -> Digit -> Hole -> Hole
set v d hole = if hole == Variable v then Concrete d else hole

substitute :: Int -> Digit -> Board Hole -> Board Hole
substitute v d = fmap (set v d)

instantiate :: Int -> Digit -> Constraint -> Constraint
instantiate v d (NotEqual x y) = NotEqual (set v d x) (set v d y)

solver :: [Constraint] -> Board Hole -> Logic (Board Digit)
solver rules board
  | not (holds rules) = choose []
  | otherwise = case [v | Variable v <- foldr (:) [] board] of
      [] -> pure (fmap (\(Concrete d) -> d) board)
      v : _ -> do
        d <- choose [D1, D2, D3, D4]
        solver (map (instantiate v d) rules) (substitute v d board)

holds :: [Constraint] -> Bool
holds rules = and [x /= y | NotEqual (Concrete x) (Concrete y) <- rules]

sudoku :: Board Cell -> Logic (Board Digit)
sudoku puzzle = solver (generateConstraints holes) holes
  where
    State number = traverse cellToHole puzzle
    holes = fst (number 0)
