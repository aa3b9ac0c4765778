"""The dialogs that bring data in and take results out."""
