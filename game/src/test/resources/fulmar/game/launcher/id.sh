echo "$USER_ID"
