"""The moderator. The `nightcall` command is the public surface; every module is private."""
