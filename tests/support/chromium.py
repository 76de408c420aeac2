import shutil


def find_chromium(playwright):
    return shutil.which("chromium")
