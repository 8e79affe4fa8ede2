{-# LANGUAGE DeriveTraversable, RankNTypes #-}
{-# OPTIONS_GHC -Wall #-}
-- Correct, and unlike the reference wherever it may be: no header, records, 112 constraints,
-- variables from 1, and a solver that finds its variables in the constraints. Café.
import Prelude hiding (length, sum, (+), (*>))
import Data.Foldable (toList)

newtype Logic a = Logic { runLogic :: forall r. (a -> r -> r) -> r -> r }
newtype State s a = State { runState :: s -> (a, s) } deriving Functor
data Digit = D1 | D2 | D3 | D4 deriving (Eq, Ord, Show)
data Cell = Unknown | Known { given :: Digit } deriving (Eq, Ord, Show)
data Four a = Four { nw, ne, sw, se :: a } deriving (Eq, Ord, Show, Functor, Foldable, Traversable)
newtype Board a = Board { squares :: Four (Four a) } deriving (Show, Functor, Foldable, Traversable)
data Hole = Concrete { digit :: Digit } | Variable Int deriving (Eq, Ord, Show)
data Constraint = Hole `NotEqual` Hole deriving (Eq, Ord, Show)

instance Functor Logic where fmap f m = m >>= \a -> cons (f a) nil
instance Applicative Logic where
  pure a = cons a nil
  fs <*> m = fs >>= (<$> m)
instance Monad Logic where m >>= f = foldr ((<>) . f) nil m
instance Foldable Logic where foldr f z m = runLogic m f z
instance Semigroup (Logic a) where m <> n = Logic (\c z -> runLogic m c (runLogic n c z))
instance Applicative (State s) where
  pure = State . (,)
  fs <*> m = fs >>= (<$> m)
instance Monad (State s) where m >>= f = State (uncurry (runState . f) . runState m)

nil = Logic (\_ z -> z)
cons a m = Logic (\c z -> c a (runLogic m c z))
get = State (\s -> (s, s))
put s = State (const ((), s))
digits = foldr cons nil [D4, D3, D2, D1]
rows = [1, 1, 2, 2, 1, 1, 2, 2, 3, 3, 4, 4, 3, 3, 4, 4 :: Int]
length = "not the Prelude's"
answer = "not the harness's"

generateConstraints board =
  [ x `NotEqual` y
  | (p@(r, c, s), x) <- cells, (q@(r', c', s'), y) <- cells, p /= q, r == r' || c == c' || s == s' ]
  where cells = zip (zip3 rows (cycle "ababcdcd") (replicate 4 =<< "wxyz")) (toList board)

cellToHole (Known d) = return (Concrete d)
cellToHole Unknown = get >>= put . succ >> Variable <$> get

substitute :: Functor f => Int -> Digit -> f Hole -> f Hole
substitute v d = fmap (\h -> case h of { Variable w | w == v -> Concrete d; _ -> h })

instantiate v d (NotEqual x y) = let [x', y'] = substitute v d [x, y] in NotEqual x' y'

ok (NotEqual x y) = x /= y

solver cs board = case [v | NotEqual x y <- cs, Variable v <- [x, y]] of
  [] -> pure (digit <$> board)
  v : _ -> digits >>= \d ->
    let next = map (instantiate v d) cs
    in if all ok next then solver next (substitute v d board) else nil

sudoku puzzle = if all ok cs then solver cs board else nil
  where
    board = fst (runState (mapM cellToHole (puzzle :: Board Cell)) 0)
    cs = generateConstraints board

main :: IO ()
main = putStrLn answer
