"""Turns a plan into a Recipe, through templates/."""
