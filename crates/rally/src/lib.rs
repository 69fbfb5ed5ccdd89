//! The rules, mazes and bot of Norimono's maze chase.
