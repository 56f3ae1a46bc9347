<h1>Train</h1>
