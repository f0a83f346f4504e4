cli-unreadable = Не удалось прочитать { $path }: { $cause }
cli-too-large = Файл { $path } больше допустимых { $megabytes } МБ.

recover-link = Откройте ссылку, чтобы задать новый пароль. Она действует один раз.
serve-in-use = Адрес { $address } занят другой программой. Остановите её или выберите другой порт: --listen 127.0.0.1:8081
serve-cannot-listen = Не удаётся занять адрес { $address }: { $cause }
serve-first-account = Создайте первую учётную запись по одноразовой ссылке: { $link }
serve-no-phones = Сайт доступен только с этого компьютера. Чтобы открыть его телефонам, запустите с --listen 0.0.0.0:8080
serve-phones = Адрес для телефонов: { $address }
serve-listening = Сайт работает: { $address } (Ctrl+C — остановить)
