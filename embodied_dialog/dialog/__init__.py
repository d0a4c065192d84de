"""The conversation: pronouns, tasks, questions and every word that the robot says."""
