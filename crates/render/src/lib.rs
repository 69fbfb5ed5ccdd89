//! Norimono's flat-shaded renderer, made to be quick without a GPU.
