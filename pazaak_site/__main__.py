from pazaak_site.cli import main

main()
