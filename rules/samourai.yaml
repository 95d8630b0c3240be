format: 1
family: samourai
