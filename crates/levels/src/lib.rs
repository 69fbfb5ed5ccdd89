//! Turns CSV, GeoJSON, GPX, text and Tiled files into Norimono's circuits and mazes.
