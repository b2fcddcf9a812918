"""What is drawn from records.

`book/`, `daily/`, `sheet`, `export` and `starter` each do one command's work. They print through
`typeset/` and `web/`, and `shared/` has what all of them lean on.
"""
