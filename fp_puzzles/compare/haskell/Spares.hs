-- Spare parts: the reference in Haskell, to be put in place of a submission's broken parts.
--
-- Each is copied by itself into the submission's own module. So it has no top-level helpers and
-- qualifies what it takes from the Prelude. An instance uses no other instance of these types.
-- There is no spare `sudoku`, since nothing else calls it.

instance P'.Functor Four where
  fmap f (Four a b c d) = Four (f a) (f b) (f c) (f d)

instance P'.Foldable Four where
  foldr f end (Four a b c d) = P'.foldr f end [a, b, c, d]

instance P'.Traversable Four where
  traverse f (Four a b c d) = Four P'.<$> f a P'.<*> f b P'.<*> f c P'.<*> f d

instance P'.Functor Board where
  fmap f (Board squares) = Board (each (each f) squares)
    where each g (Four a b c d) = Four (g a) (g b) (g c) (g d)

instance P'.Foldable Board where
  foldr f end (Board squares) = P'.foldr f end (P'.concatMap items (items squares))
    where items (Four a b c d) = [a, b, c, d]

instance P'.Traversable Board where
  traverse f (Board squares) = Board P'.<$> each (each f) squares
    where each g (Four a b c d) = Four P'.<$> g a P'.<*> g b P'.<*> g c P'.<*> g d

instance P'.Functor Logic where
  fmap f (Logic m) = Logic (\cons -> m (\a -> cons (f a)))

instance P'.Applicative Logic where
  pure a = Logic (\cons -> cons a)
  Logic fs <*> Logic m = Logic (\cons -> fs (\f -> m (\a -> cons (f a))))

-- `return` is spelled out for a submission that says `pure = return`.
instance P'.Monad Logic where
  return a = Logic (\cons -> cons a)
  Logic m >>= f = Logic (\cons -> m (\a -> case f a of Logic n -> n cons))

instance P'.Functor (State s) where
  fmap f (State m) = State (\s -> let (a, t) = m s in (f a, t))

instance P'.Applicative (State s) where
  pure a = State (\s -> (a, s))
  State fs <*> State m = State (\s -> let { (f, t) = fs s; (a, u) = m t } in (f a, u))

instance P'.Monad (State s) where
  return a = State (\s -> (a, s))
  State m >>= f = State (\s -> let { (a, t) = m s; State n = f a } in n t)

generateConstraints :: Board Hole -> [Constraint]
generateConstraints (Board (Four (Four a b e f) (Four c d g h) (Four i j m n) (Four k l o p))) =
  P'.concatMap pairs
    [ [a, b, c, d], [e, f, g, h], [i, j, k, l], [m, n, o, p]
    , [a, e, i, m], [b, f, j, n], [c, g, k, o], [d, h, l, p]
    , [a, b, e, f], [c, d, g, h], [i, j, m, n], [k, l, o, p]
    ]
  where
    pairs [] = []
    pairs (hole : later) = [NotEqual other hole | other <- later] P'.++ pairs later

cellToHole :: Cell -> State P'.Int Hole
cellToHole Unknown = State (\n -> (Variable n, n P'.+ 1))
cellToHole (Known digit) = State (\n -> (Concrete digit, n))

substitute :: P'.Int -> Digit -> Board Hole -> Board Hole
substitute variable digit = P'.fmap fill
  where
    fill (Variable index) | index P'.== variable = Concrete digit
    fill hole = hole

instantiate :: P'.Int -> Digit -> Constraint -> Constraint
instantiate variable digit (NotEqual left right) = NotEqual (fill left) (fill right)
  where
    fill (Variable index) | index P'.== variable = Concrete digit
    fill hole = hole

solver :: [Constraint] -> Board Hole -> Logic (Board Digit)
solver given start = Logic (\cons nil -> P'.foldr cons nil (search given start))
  where
    search constraints board
      | P'.or [a P'.== b | NotEqual (Concrete a) (Concrete b) <- constraints] = []
      | P'.otherwise = case [index | Variable index <- P'.foldr (:) [] board] of
          [] -> [P'.fmap (\(Concrete digit) -> digit) board]
          next : _ -> do
            digit <- [D1, D2, D3, D4]
            search (P'.map (instantiate next digit) constraints) (substitute next digit board)
