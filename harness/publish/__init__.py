"""What is written to GitHub: the comment, the job summary and the data branch."""
