from nightcall_voice.cli._main import main

main()
