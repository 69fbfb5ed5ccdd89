//! The rules and bot of Norimono's Newtonian asteroid shooter.
