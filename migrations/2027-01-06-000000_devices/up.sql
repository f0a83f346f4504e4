-- The one address from which a sign-in made by link works. NULL for one made with a password.
ALTER TABLE sign_ins ADD COLUMN address TEXT;

-- A link dies with the account that it opens or that made it, and an account has only its newest password link.
DELETE FROM invitations
WHERE account_id IN (SELECT id FROM accounts WHERE disabled)
   OR inviter_id IN (SELECT id FROM accounts WHERE disabled)
   OR EXISTS (
        SELECT 1 FROM invitations AS newer
        WHERE newer.account_id = invitations.account_id AND newer.expires > invitations.expires
   );
