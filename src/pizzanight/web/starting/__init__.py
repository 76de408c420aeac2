"""Before the server runs: its data folder, its port, and the address to show."""
