cli-unreadable = Не удалось прочитать { $path }: { $cause }
cli-too-large = Файл { $path } больше допустимых { $megabytes } МБ.
