"""The client behind `pizzanight join`: a bot plays at a server's table from its author's computer."""
