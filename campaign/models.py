"""Each model is in its mode's folder. Django makes permissions only for an app with this file."""
