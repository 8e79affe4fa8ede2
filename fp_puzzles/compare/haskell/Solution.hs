-- A solution that is known to be good. It shows that GHC works, and its parts can stand in for a student's.
--
-- Each part is a paragraph under its name, and is copied by itself onto one line of a
-- submission's own module. So it is one declaration, with braces in place of layout, and qualifies
-- what it takes from the Prelude. An instance uses no other instance of these types.
module Solution where

import qualified FpPuzzles as P'

data Logic a = Logic (forall r. (a -> r -> r) -> r -> r)
data State s a = State (s -> (a, s))
data Digit = D1 | D2 | D3 | D4 deriving (P'.Eq)
data Cell = Unknown | Known Digit
data Four a = Four a a a a
data Board a = Board (Four (Four a))
data Hole = Concrete Digit | Variable P'.Int
data Constraint = NotEqual Hole Hole

-- Functor Four
instance P'.Functor Four where
  { fmap f (Four a b c d) = Four (f a) (f b) (f c) (f d) }

-- Foldable Four
instance P'.Foldable Four where
  { foldr f end (Four a b c d) = f a (f b (f c (f d end))) }

-- Traversable Four
instance P'.Traversable Four where
  { traverse f (Four a b c d) = Four P'.<$> f a P'.<*> f b P'.<*> f c P'.<*> f d }

-- Functor Board
instance P'.Functor Board where
  { fmap f (Board squares) = Board (each (each f) squares)
      where { each g (Four a b c d) = Four (g a) (g b) (g c) (g d) } }

-- Foldable Board
instance P'.Foldable Board where
  { foldr f end (Board squares) = each (each f) squares end
      where { each g (Four a b c d) rest = g a (g b (g c (g d rest))) } }

-- Traversable Board
instance P'.Traversable Board where
  { traverse f (Board squares) = Board P'.<$> each (each f) squares
      where { each g (Four a b c d) = Four P'.<$> g a P'.<*> g b P'.<*> g c P'.<*> g d } }

-- Functor Logic
instance P'.Functor Logic where
  { fmap f (Logic m) = Logic (\cons -> m (\a -> cons (f a))) }

-- Applicative Logic
instance P'.Applicative Logic where
  { pure a = Logic (\cons -> cons a)
  ; Logic fs <*> Logic m = Logic (\cons -> fs (\f -> m (\a -> cons (f a)))) }

-- Monad Logic
instance P'.Monad Logic where
  { return a = Logic (\cons -> cons a)  -- For a submission that says `pure = return`.
  ; Logic m >>= f = Logic (\cons -> m (\a -> case f a of { Logic n -> n cons })) }

-- Functor State
instance P'.Functor (State s) where
  { fmap f (State m) = State (\s -> let { (a, t) = m s } in (f a, t)) }

-- Applicative State
instance P'.Applicative (State s) where
  { pure a = State (\s -> (a, s))
  ; State fs <*> State m = State (\s -> let { (f, t) = fs s; (a, u) = m t } in (f a, u)) }

-- Monad State
instance P'.Monad (State s) where
  { return a = State (\s -> (a, s))
  ; State m >>= f = State (\s -> let { (a, t) = m s; State n = f a } in n t) }

-- generateConstraints
generateConstraints (Board (Four (Four a b e f) (Four c d g h) (Four i j m n) (Four k l o p))) =
  P'.concatMap pairs
    [ [a, b, c, d], [e, f, g, h], [i, j, k, l], [m, n, o, p]
    , [a, e, i, m], [b, f, j, n], [c, g, k, o], [d, h, l, p]
    , [a, b, e, f], [c, d, g, h], [i, j, m, n], [k, l, o, p]
    ]
  where
    { pairs [] = []
    ; pairs (hole : later) = [NotEqual other hole | other <- later] P'.++ pairs later }

-- cellToHole
cellToHole cell = case cell of
  { Unknown -> State (\n -> (Variable n, n P'.+ 1))
  ; Known digit -> State (\n -> (Concrete digit, n)) }

-- substitute
substitute variable digit = P'.fmap fill
  where
    { fill (Variable index) | index P'.== variable = Concrete digit
    ; fill hole = hole }

-- instantiate
instantiate variable digit (NotEqual left right) = NotEqual (fill left) (fill right)
  where
    { fill (Variable index) | index P'.== variable = Concrete digit
    ; fill hole = hole }

-- solver
solver given start = Logic (\cons nil -> P'.foldr cons nil (search given start))
  where
    { search constraints board
        | P'.or [a P'.== b | NotEqual (Concrete a) (Concrete b) <- constraints] = []
        | next : _ <- [index | Variable index <- P'.foldr (:) [] board] =
            [ solved
            | digit <- [D1, D2, D3, D4]
            , let { narrowed = P'.map (instantiate next digit) constraints }
            , solved <- search narrowed (substitute next digit board) ]
        | P'.otherwise = [P'.fmap (\(Concrete digit) -> digit) board] }

-- sudoku
sudoku puzzle = solver (generateConstraints holes) holes
  where { holes = case P'.traverse cellToHole puzzle of { State number -> P'.fst (number 0) } }
