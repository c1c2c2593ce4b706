"""Text, links and files to boards, and back."""
