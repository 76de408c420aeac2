"""A class: its pupils, its tables and its report. Like `table`, it knows no HTTP and no SQL."""
