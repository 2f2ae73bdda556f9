"""Quizzes for Moodle, Canvas and Blackboard.

`convert` turns each variant into tasks that an LMS can grade, `layout` deals those into the
questions that one platform can hold, and a module for each platform writes them down.
"""
