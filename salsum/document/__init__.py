"""The data model: documents, and the sentences, tokens and bunsetsu of a batch of them."""
