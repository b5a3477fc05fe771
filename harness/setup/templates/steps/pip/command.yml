<<install>>
