from pizzanight.cli import main

main()
