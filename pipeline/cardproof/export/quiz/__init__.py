"""The JSON quiz: the open format, which a program can show and grade with nothing else."""
