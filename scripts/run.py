"""Install what is missing and start the app. Arguments go to Streamlit."""

import sys

from environment import prepare, python

prepare()
sys.exit(python("-m", "streamlit", "run", "app.py", *sys.argv[1:]))
