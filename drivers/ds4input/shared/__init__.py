"""Support code that ds4input shares with ds4maze: errors, text files, the operating system, the shell, and angles.

This package is not public, and may change in any release. It imports nothing from the rest of ds4input.
"""
