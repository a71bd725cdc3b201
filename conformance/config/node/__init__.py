"""Runs the application's JavaScript and TypeScript in Node.js, behind functions that Python can call."""
