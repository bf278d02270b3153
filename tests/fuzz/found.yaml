# Inputs that once broke a parser, by target.
{}
