"""A tournament: all meet all, each in its own process. See docs/bots.md.

`running` shares out the `schedule` among workers. A worker plays `batches`, asking each of its
`processes` for moves; the other end of one is `child`.
"""
