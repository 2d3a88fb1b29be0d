"""What Any question and Any hand share: the user's own questions, and the answer to them."""
