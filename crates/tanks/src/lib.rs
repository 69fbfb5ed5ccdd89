//! The rules, arenas and bots of Norimono's tank battle.
