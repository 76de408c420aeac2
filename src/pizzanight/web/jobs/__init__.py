"""Slow work for the pages, each job in a process of its own."""
