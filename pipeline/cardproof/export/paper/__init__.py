"""The paper outputs: cram sheets, cut-out cards, workbooks and exams, set by LaTeX."""
