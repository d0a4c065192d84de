from embodied_dialog.cli.main import main

main()
