{-# LANGUAGE RankNTypes #-}

-- The twin: a solution of the assignment that fp_puzzles.sudoku follows, function for function.
module Sudoku where

import Control.Applicative (Alternative (..))
import Data.Foldable (asum, toList)
import Data.List (inits, sortOn)

data Logic a = Logic (forall r. (a -> r -> r) -> r -> r)

runLogic :: Logic a -> (a -> r -> r) -> r -> r
runLogic (Logic fold) = fold

instance Functor Logic where
  fmap f m = Logic (\cons nil -> runLogic m (\a rest -> cons (f a) rest) nil)

instance Applicative Logic where
  pure a = Logic (\cons nil -> cons a nil)
  fs <*> m = fs >>= \f -> fmap f m

instance Monad Logic where
  m >>= f = Logic (\cons nil -> runLogic m (\a rest -> runLogic (f a) cons rest) nil)

instance Alternative Logic where
  empty = Logic (\_ nil -> nil)
  m <|> n = Logic (\cons nil -> runLogic m cons (runLogic n cons nil))

data State s a = State (s -> (a, s))

runState :: State s a -> s -> (a, s)
runState (State run) = run

evalState :: State s a -> s -> a
evalState m s = fst (runState m s)

instance Functor (State s) where
  fmap f m = State (\s -> let (a, s') = runState m s in (f a, s'))

instance Applicative (State s) where
  pure a = State (\s -> (a, s))
  fs <*> m = fs >>= \f -> fmap f m

instance Monad (State s) where
  m >>= f = State (\s -> let (a, s') = runState m s in runState (f a) s')

data Digit = D1 | D2 | D3 | D4
  deriving (Eq, Ord, Show)

data Cell = Unknown | Known Digit
  deriving (Eq, Ord, Show)

data Hole = Concrete Digit | Variable Int
  deriving (Eq, Ord, Show)

data Constraint = NotEqual Hole Hole
  deriving (Eq, Ord, Show)

data Four a = Four a a a a
  deriving (Eq, Ord, Show)

instance Functor Four where
  fmap f (Four a b c d) = Four (f a) (f b) (f c) (f d)

instance Foldable Four where
  foldr f initial (Four a b c d) = f a (f b (f c (f d initial)))

instance Traversable Four where
  traverse f (Four a b c d) = Four <$> f a <*> f b <*> f c <*> f d

data Board a = Board (Four (Four a))
  deriving (Eq, Ord, Show)

instance Functor Board where
  fmap f (Board squares) = Board (fmap (fmap f) squares)

instance Foldable Board where
  foldr f initial (Board squares) = foldr (\square rest -> foldr f rest square) initial squares

instance Traversable Board where
  traverse f (Board squares) = Board <$> traverse (traverse f) squares

rows :: Board a -> Four (Four a)
rows (Board (Four (Four a b e f) (Four c d g h) (Four i j m n) (Four k l o p))) =
  Four (Four a b c d) (Four e f g h) (Four i j k l) (Four m n o p)

columns :: Board a -> Four (Four a)
columns (Board (Four (Four a b e f) (Four c d g h) (Four i j m n) (Four k l o p))) =
  Four (Four a e i m) (Four b f j n) (Four c g k o) (Four d h l p)

generateConstraints :: Board Hole -> [Constraint]
generateConstraints board@(Board squares) = concatMap allDifferent groups
  where groups = toList (rows board) ++ toList (columns board) ++ toList squares

allDifferent :: Four Hole -> [Constraint]
allDifferent group =
  [NotEqual hole earlier | (hole, before) <- zip holes (inits holes), earlier <- before]
  where
    holes = sortOn isVariable (toList group)
    isVariable (Variable _) = True
    isVariable (Concrete _) = False

cellToHole :: Cell -> State Int Hole
cellToHole Unknown = State (\n -> (Variable n, n + 1))
cellToHole (Known digit) = pure (Concrete digit)

fill :: Int -> Digit -> Hole -> Hole
fill variable digit (Variable index) | index == variable = Concrete digit
fill _ _ hole = hole

substitute :: Int -> Digit -> Board Hole -> Board Hole
substitute variable digit = fmap (fill variable digit)

instantiate :: Int -> Digit -> Constraint -> Constraint
instantiate variable digit (NotEqual left right) =
  NotEqual (fill variable digit left) (fill variable digit right)

violated :: Constraint -> Bool
violated (NotEqual (Concrete left) (Concrete right)) = left == right
violated _ = False

solver :: [Constraint] -> Board Hole -> Logic (Board Digit)
solver constraints board = step solver constraints board

step :: ([Constraint] -> Board Hole -> Logic (Board Digit))
     -> [Constraint] -> Board Hole -> Logic (Board Digit)
step recurse constraints board
  | any violated constraints = empty
  | otherwise = case [index | Variable index <- toList board] of
      variable : _ -> do
        digit <- asum (map pure [D1, D2, D3, D4])
        recurse (map (instantiate variable digit) constraints) (substitute variable digit board)
      [] -> traverse concrete board

concrete :: Hole -> Logic Digit
concrete (Concrete digit) = pure digit
concrete (Variable _) = empty

sudoku :: Board Cell -> Logic (Board Digit)
sudoku board = solver (generateConstraints holes) holes
  where holes = evalState (traverse cellToHole board) 0

prettyFour :: (a -> Char) -> Four a -> Four a -> String
prettyFour char left right =
  unlines (zipWith (++) (frame (fmap char left)) (frame (fmap char right)))

prettyBoard :: (a -> Char) -> Board a -> String
prettyBoard char (Board (Four a b c d)) = concat [prettyFour char a b, prettyFour char c d]

frame :: Four Char -> [String]
frame (Four a b c d) = ["/--\\", ['|', a, b, '|'], ['|', c, d, '|'], "\\--/"]
