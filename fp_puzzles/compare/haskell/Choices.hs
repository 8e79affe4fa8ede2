-- Parts to stand in for a student's, where the student has made another choice than Solution.hs.
-- They are written as its parts are. This is no module, and is never loaded as it is.

-- Foldable Board, by rows
instance P'.Foldable Board where
  { foldr f end (Board (Four (Four a b e g) (Four c d h i) (Four j k n o) (Four l m p q))) =
      P'.foldr f end [a, b, c, d, e, g, h, i, j, k, l, m, n, o, p, q] }

-- Traversable Board, by rows
instance P'.Traversable Board where
  { traverse f (Board (Four w x y z)) = P'.fmap joined (band w x) P'.<*> band y z
      where
        { joined (s, t) (u, v) = Board (Four s t u v)
        ; band (Four a b e g) (Four c d h i) = P'.fmap squares (f a) P'.<*> f b P'.<*> f c
            P'.<*> f d P'.<*> f e P'.<*> f g P'.<*> f h P'.<*> f i
        ; squares a b c d e g h i = (Four a b e g, Four c d h i) } }

-- Monad Logic, with no return
instance P'.Monad Logic where
  { Logic m >>= f = Logic (\cons -> m (\a -> case f a of { Logic n -> n cons })) }

-- Monad State, with no return
instance P'.Monad (State s) where
  { State m >>= f = State (\s -> let { (a, t) = m s; State n = f a } in n t) }
