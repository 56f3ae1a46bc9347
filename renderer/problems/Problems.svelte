<h1>Problems</h1>
