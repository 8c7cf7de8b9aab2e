from eastmark.site.command import main

main()
