format: 1
family: kulami
