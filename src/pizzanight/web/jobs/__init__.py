"""The Lab page's and the replay page's heavy work, done in processes of low priority."""
